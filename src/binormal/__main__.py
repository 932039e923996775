from binormal.cli import app

app()
