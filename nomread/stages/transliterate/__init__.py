"""transliterate: give each character its Quốc ngữ reading."""
