"""The dialogs for whole files and for the writer's own words."""
