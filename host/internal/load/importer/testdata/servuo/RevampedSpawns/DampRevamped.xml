<Spawns>
  <Points>
    <Name>Damp</Name><Map>Felucca</Map>
    <CentreX>305</CentreX><CentreY>305</CentreY><CentreZ>-32768</CentreZ>
    <Objects2>Zombie:MX=1</Objects2>
  </Points>
</Spawns>
