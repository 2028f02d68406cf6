<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dreadtable">
    <comment>Dreadtable game</comment>
    <icon name="dreadtable"/>
    <glob pattern="*.dread"/>
  </mime-type>
</mime-info>
