"""`make bench`: Regnal beside stock PyScript and Excalidraw. docs/performance.md has the method."""
