<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>@NAME@</name>
  <summary>@SUMMARY@</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-none-chosen</project_license>
  <description>
    <p>
      Click a Sudoku, a Killer Sudoku or an N-Queens position in and see a backtracking solver
      guess, hit a wall and erase, step by step and at any speed. Or get the answer at once,
      with the reason if there is none or there are several.
    </p>
    <p>A short course explains the algorithm, and the same program works on the command line.</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>backtrack</binary>
    <mediatype>application/x-backtrack</mediatype>
    <mediatype>text/x-sudoku</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DAY@"/>
  </releases>
</component>
