# Joins page.html, page.css and `scripts` into one page, and writes it to `output` as C++.

cmake_minimum_required(VERSION 3.22...3.25)

file(READ page.html page)
file(READ page.css style)

set(script "")
foreach(name IN LISTS scripts)
  file(READ ${name} source)
  # Within one module the imports are needless; so each must be one line, and each name unique.
  string(REGEX REPLACE "\nimport [^\n]*" "" source "\n${source}")
  string(APPEND script "${source}")
endforeach()

string(REPLACE [[<link rel="stylesheet" href="page.css">]] "<style>\n${style}</style>" page "${page}")
string(REPLACE [[ src="main.js">]] ">${script}" page "${page}")

file(READ ${CMAKE_CURRENT_LIST_DIR}/shell.cpp.in template)
string(REPLACE "@page@" "${page}" code "${template}")
file(WRITE ${output} "${code}")
