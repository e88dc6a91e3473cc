<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Unbowed</name>
  <summary>Make, play and print role-playing characters</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Unbowed is a character manager for tabletop role-playing. It rolls up a character, works out Valor, survival
      and maiming during play, and prints the sheet as a PDF. It never uses the network.
    </p>
  </description>
  <launchable type="desktop-id">@APP_ID@.desktop</launchable>
  <provides>
    <binary>unbowed</binary>
    <mediatype>application/x-unbowed</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
