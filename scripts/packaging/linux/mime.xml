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
    <!-- Scheme has this extension too, so only a file that starts like a grid is ours. -->
    <glob pattern="*.ss" weight="40"/>
    <magic priority="40">
      <match type="string" offset="0:1" value="*-----------*"/>
      <match type="string" offset="3:5" value="|">
        <match type="string" offset="7:9" value="|">
          <match type="string" offset="33:60" value="\n---"/>
        </match>
      </match>
      <match type="string" offset="9:10" value="\n">
        <match type="string" offset="19:21" value="\n">
          <match type="string" offset="29:32" value="\n">
            <match type="string" offset="0:8" value="X"/>
            <match type="string" offset="0:8" value=".."/>
          </match>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
