"""Files that people and programs exchange: rubber records, PBN and score sheets."""
