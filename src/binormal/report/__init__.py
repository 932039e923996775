"""The report's text and layout, and its rendering by Quarto."""
