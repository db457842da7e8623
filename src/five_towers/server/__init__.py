"""The web server: a folder for each feature, over http/, live/ and store/. See docs/architecture.md."""
