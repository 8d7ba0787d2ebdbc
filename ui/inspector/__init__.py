"""The inspector: a dock in which a person sees why a station moved, and accepts or overrules that."""
