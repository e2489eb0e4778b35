- semver: "@VERSION@-1"
  date: @DAY@T00:00:00Z
  packager: The @NAME@ project <no-address@backtrack.invalid>
  deb:
    urgency: medium
    distributions: [stable]
  changes:
    - note: "@NAME@ @VERSION@. CHANGELOG.md in the source says what is new."
