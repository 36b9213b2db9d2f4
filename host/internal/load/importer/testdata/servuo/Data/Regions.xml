<?xml version="1.0" encoding="utf-8"?>
<ServerRegions>
  <Facet name="Felucca">
    <region type="TownRegion" priority="50" name="Reedham">
      <rect x="100" y="100" width="50" height="50" zmin="-10" />
      <go x="110" y="110" z="0" />
      <music name="Britain1" />
      <!-- the inn -->
      <region>
        <rect x="120" y="120" width="10" height="10" />
        <zrange min="0" max="20" />
        <spawning>
          <object id="1" type="Dagger" amount="4" minSpawnTime="PT10S" maxSpawnTime="PT1M30S" />
        </spawning>
      </region>
      <region type="GuardedRegion" name="The Pit">
        <rect x1="140" y1="140" x2="145" y2="145" />
        <guards disabled="true" />
      </region>
    </region>
    <region type="DungeonRegion" priority="50" name="Damp">
      <rect x="300" y="300" width="20" height="20" />
    </region>
  </Facet>
  <Facet name="Trammel">
    <region type="DungeonRegion" priority="50" name="Damp">
      <rect x="300" y="300" width="20" height="20" />
    </region>
  </Facet>
</ServerRegions>
