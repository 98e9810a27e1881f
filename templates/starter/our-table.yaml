# yaml-language-server: $schema=schemas/profile.schema.json
# A profile is one group's selection: cerb build --profile our-table.yaml
format: 1
title: Our table's rules
preset: second
with: [shared-blame]
