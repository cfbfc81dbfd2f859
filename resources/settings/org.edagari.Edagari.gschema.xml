<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="edagari">
  <enum id="org.edagari.Edagari.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="org.edagari.Edagari.Tables">
    <value nick="small" value="0"/>
    <value nick="large" value="1"/>
  </enum>
  <enum id="org.edagari.Edagari.Difficulty">
    <value nick="any" value="0"/>
    <value nick="easy" value="1"/>
    <value nick="medium" value="2"/>
    <value nick="hard" value="3"/>
    <value nick="exact" value="4"/>
  </enum>
  <schema id="org.edagari.Edagari" path="/org/edagari/Edagari/">
    <key name="color-scheme" enum="org.edagari.Edagari.ColorScheme">
      <default>'system'</default>
      <summary>Colour scheme</summary>
    </key>
    <key name="memory-limit" type="u">
      <range min="1" max="1048576"/>
      <default>1024</default>
      <summary>Memory in MiB, for all tabs</summary>
    </key>
    <key name="threads" type="u">
      <range min="0" max="256"/>
      <default>0</default>
      <summary>Threads</summary>
      <description>The most that a search may use; 0 is one for each core</description>
    </key>
    <key name="tables" enum="org.edagari.Edagari.Tables">
      <default>'small'</default>
      <summary>Large tables</summary>
    </key>
    <key name="tiles" type="s">
      <default>'numbers'</default>
      <summary>Tiles</summary>
    </key>
    <key name="pieces" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="kanji"/>
        <choice value="letters"/>
      </choices>
      <default>'auto'</default>
      <summary>Pieces</summary>
    </key>
    <key name="shuffle-difficulty" enum="org.edagari.Edagari.Difficulty">
      <default>'any'</default>
      <summary>Difficulty of Shuffle</summary>
    </key>
    <key name="shuffle-moves" type="u">
      <range min="1" max="999"/>
      <default>12</default>
      <summary>Moves from the goal</summary>
    </key>
  </schema>
</schemalist>
