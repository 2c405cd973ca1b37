<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="io.github.steading.Steading.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <schema id="io.github.steading.Steading" path="/io/github/steading/Steading/">
    <key name="style" enum="io.github.steading.Steading.Style">
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="draft-seconds" type="i">
      <range min="1" max="300"/>
      <default>30</default>
      <summary>How soon unsaved work is written to a draft</summary>
    </key>
    <key name="backups-kept" type="i">
      <range min="1" max="100"/>
      <default>10</default>
      <summary>How many earlier versions of each file are kept</summary>
    </key>
    <key name="show-preview" type="b">
      <default>true</default>
      <summary>Show what an edit does by the playhead</summary>
    </key>
    <key name="pause-on-threat" type="b">
      <default>true</default>
      <summary>Pause when a threat appears</summary>
    </key>
    <key name="pause-on-downed" type="b">
      <default>true</default>
      <summary>Pause when a colonist is downed</summary>
    </key>
    <key name="pause-on-death" type="b">
      <default>true</default>
      <summary>Pause when a colonist dies</summary>
    </key>
    <key name="pause-on-prompt" type="b">
      <default>true</default>
      <summary>Pause when an event asks for an answer</summary>
    </key>
    <key name="pause-on-low-health" type="b">
      <default>false</default>
      <summary>Pause when a colonist's health runs low</summary>
    </key>
    <key name="pause-on-low-food" type="b">
      <default>false</default>
      <summary>Pause when food runs low</summary>
    </key>

    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs, the latest first</summary>
    </key>
    <key name="granted-folders" type="as">
      <default>[]</default>
      <summary>In a sandbox: paths of the folders that hold maps and their data, the latest first</summary>
    </key>
    <key name="godot-folders" type="a{ss}">
      <default>{}</default>
      <summary>From a map's URI to that of the folder it was last exported to, the latest first</summary>
    </key>
    <key name="window-size" type="(iib)">
      <default>(1280, 720, false)</default>
      <summary>Width, height, and whether it is maximized</summary>
    </key>
    <key name="panels" type="a(ssbbi)">
      <default>[]</default>
      <summary>In tab order: id, dock, hidden, kept in view, height in the bottom dock</summary>
    </key>
    <key name="docks" type="a{s(bis)}">
      <default>{}</default>
      <summary>For each dock: shown, width, open tab</summary>
    </key>
  </schema>
</schemalist>
