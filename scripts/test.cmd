@echo off
setlocal
where /q py
if errorlevel 1 (set "LANTERNLESS_PYTHON=python") else (set "LANTERNLESS_PYTHON=py -3")
%LANTERNLESS_PYTHON% "%~dp0test" %*
if %errorlevel%==9009 echo Lanternless needs Python. Install Python 3.13 from the "Windows installer (64-bit)" at python.org, then run this again. 1>&2
exit /b %errorlevel%
