@"%~dp0tools\start.cmd" check %*
