"""From a raw message to `app.handle`: receive, identify, reply."""
