"""The desk: a local web app on an event's folder. It calls the same jobs as the commands do."""
