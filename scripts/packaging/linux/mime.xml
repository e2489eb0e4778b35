<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-backtrack">
    <comment>@NAME@ puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="@ID@"/>
    <glob pattern="*.backtrack"/>
  </mime-type>
  <mime-type type="text/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.ss"/>
  </mime-type>
</mime-info>
