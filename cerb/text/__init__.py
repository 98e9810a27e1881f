"""Rule text: expressions filled in, then Markdown made safe HTML."""
