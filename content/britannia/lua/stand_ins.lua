-- Only `moongate import` reads this param. It is declared so that a misspelling is caught.

data.declare_params("spawner", { stand_in = "boolean: an import that has a spawner nearby removes this one" })
