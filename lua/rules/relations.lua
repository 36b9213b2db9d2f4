-- What pets are to others: see docs/relations.md.

shard.set_rules { pets_as_masters = settings.get("crime.pets_as_masters") }
