"""The version, for reports. A checkout and the Windows bundle have no package metadata to ask."""

VERSION = "0.1.0"
