"""The text widget: its lines, positions, painting and search. It knows no checker and no file."""
