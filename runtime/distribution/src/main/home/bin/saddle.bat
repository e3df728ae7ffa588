@echo off
rem Runs Saddlery. JAVA_HOME picks the Java, and JAVA_OPTS adds to its options.
setlocal
for %%H in ("%~dp0..") do set "SADDLERY_HOME=%%~fH"
if not defined SADDLERY_DEPLOY set "SADDLERY_DEPLOY=%SADDLERY_HOME%\deploy"
set "CACHE=%LOCALAPPDATA%\saddlery"
if defined XDG_CACHE_HOME set "CACHE=%XDG_CACHE_HOME%\saddlery"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "VERSION=0"
for /f tokens^=2^ delims^=^" %%V in ('call "%JAVA%" -version 2^>^&1 ^| findstr /c:" version "') do set "VERSION=%%V"
for /f "delims=.-" %%M in ("%VERSION%") do set "MAJOR=%%M"
if %MAJOR% lss 25 (
  echo saddle: Saddlery needs Java 25 or later; point JAVA_HOME at JDK 25 1>&2
  exit /b 1
)
set "OPTIONS="@%SADDLERY_HOME%\lib\jvm.options" "-Dsaddlery.home=%SADDLERY_HOME%""

rem Bundles on the class path start faster. A shell can update any bundle, so there each has its own class loader.
set "CLASS_PATH=%SADDLERY_HOME%\lib\saddlery-launcher.jar"
set "MODE="
for %%A in (%*) do if "%%~A"=="shell" set "MODE=shell"
if not defined MODE set "CLASS_PATH=%SADDLERY_HOME%\lib\saddlery-merged.jar"

rem An AOT cache makes every start faster. It fits one installation and one Java, and is made on first use.
for %%D in ("%SADDLERY_HOME%\bundles") do set "IDENTITY=%VERSION%%MODE%-%%~tD-%%~fD"
set "IDENTITY=%IDENTITY::=%"
set "IDENTITY=%IDENTITY:/=-%"
set "ARCHIVE=%CACHE%\classes-%IDENTITY:\=-%.aot"
if not exist "%ARCHIVE%" call :create_cache >nul 2>&1

"%JAVA%" %OPTIONS% "-XX:AOTCache=%ARCHIVE%" "-Dsaddlery.deploy=%SADDLERY_DEPLOY%" "-Dsaddlery.cache=%CACHE%" ^
  %JAVA_OPTS% -cp "%CLASS_PATH%" io.saddlery.launcher.Main %*
exit /b %ERRORLEVEL%

:create_cache
set "TRAINING=%CACHE%\training-%RANDOM%"
mkdir "%TRAINING%" || exit /b
"%JAVA%" %OPTIONS% "-XX:AOTCacheOutput=%TRAINING%\cache" -cp "%CLASS_PATH%" io.saddlery.launcher.CacheTraining "%TRAINING%" %MODE% <nul
rem An empty file records that this Java cannot make a cache.
move /y "%TRAINING%\cache" "%ARCHIVE%" || type nul >>"%ARCHIVE%"
rmdir /s /q "%TRAINING%"
exit /b
