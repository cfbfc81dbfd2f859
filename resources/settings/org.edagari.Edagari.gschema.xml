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
  </schema>
</schemalist>
