<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.fabricplan.Fabricplan</id>
  <name>Fabricplan</name>
  <summary>Plan HPC and AI cluster interconnects</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Fabricplan plans InfiniBand and Ethernet fabrics for HPC and AI clusters. It assigns every port and calculates the
      length of every cable. From that wiring it produces a bill of materials, rack elevations, floor plans, cost
      charts, a customer proposal, and files for installers and management tools.
    </p>
  </description>
  <launchable type="desktop-id">io.fabricplan.Fabricplan.desktop</launchable>
  <provides>
    <binary>fabricplan</binary>
    <binary>fabricplan-cli</binary>
    <mediatype>application/x-fabricplan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
