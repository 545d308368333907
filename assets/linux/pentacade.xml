<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pentacade-replay">
    <comment>Pentacade replay</comment>
    <icon name="pentacade"/>
    <glob pattern="*.pentacade"/>
  </mime-type>
  <mime-type type="application/x-pentacade-level">
    <comment>Pentacade level</comment>
    <icon name="pentacade"/>
    <glob pattern="*.pentacade-level"/>
  </mime-type>
</mime-info>
