@echo off
rem Opens nomread in the browser, on Windows. The first start installs it in this folder, and needs the internet.
cd /d "%~dp0"
if not exist .venv\Scripts\nomread-app.exe (
    echo Installing nomread. This takes a few minutes, and happens only once.
    py -3.14 -m venv .venv && .venv\Scripts\python -m pip install --quiet .
)
if not exist .venv\Scripts\nomread-app.exe (
    echo That failed. nomread needs Python 3.14, from python.org. It can be installed beside other versions.
    pause
    exit /b 1
)
.venv\Scripts\nomread-app %* || pause
