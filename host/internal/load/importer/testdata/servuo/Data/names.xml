<names>
  <name>Wen</name>
</names>
