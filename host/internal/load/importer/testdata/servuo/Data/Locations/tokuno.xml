<?xml version="1.0" encoding="utf-8" standalone="yes" ?>
<places>
  <parent name="Tokuno Islands">
    <parent name="Towns">
      <child name="Well" x="7" y=" 8" z="-9" />
    </parent>
  </parent>
</places>
