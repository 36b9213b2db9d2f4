<spawners>
  <spawner>
    <count>2</count><homerange>4</homerange><walkingrange>-1</walkingrange>
    <mindelay>00:05:00</mindelay><maxdelay>00:10:00</maxdelay>
    <creaturesname><creaturename>Orc</creaturename><creaturename>Rat</creaturename></creaturesname>
    <name>Spawner</name><location>(500, 500, 0)</location><map>Malas</map>
  </spawner>
</spawners>
