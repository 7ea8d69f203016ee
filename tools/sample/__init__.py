"""The sample saga, played through the real moves."""
