<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-unbowed">
    <comment>Unbowed character</comment>
    <sub-class-of type="application/json"/>
    <icon name="@APP_ID@"/>
    <glob pattern="*.unbowed"/>
  </mime-type>
</mime-info>
