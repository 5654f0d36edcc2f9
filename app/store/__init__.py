"""Tables, stored documents and the timeline."""
