# Makes one file, `output`, of `page` and of all that it refers to. If there is a `template`, the
# output is that, with the page in place of @page@. Paths are relative to the page, or start with
# "built:" for the output's folder.
#
#   <link rel="stylesheet" href="FILE">   becomes a style element
#   <script ... src="FILE"></script>      gets the script, after all that it imports
#   <!--text FILE-->, <!--packed FILE-->  become the file, or its gzip in base64; that needs Node
cmake_minimum_required(VERSION 3.22...3.25)
cmake_path(GET page PARENT_PATH folder)
cmake_path(GET output PARENT_PATH built)

# Appends to `script` and to `joined`. All land in one scope, so each top-level name must be unique.
function(join file)
  file(REAL_PATH ${file} file)
  if(file IN_LIST joined)
    return()
  endif()
  list(APPEND joined ${file})
  cmake_path(GET file PARENT_PATH here)
  file(READ ${file} source)
  string(REGEX MATCHALL "\nimport {[^}]*} from '[^']*'" imports "\n${source}")
  foreach(import IN LISTS imports)
    string(REGEX MATCH "'(.*)'" _ "${import}")
    join(${here}/${CMAKE_MATCH_1})
  endforeach()
  string(REGEX REPLACE "\nimport {[^}]*} from '[^']*';" "" source "\n${source}")
  string(REPLACE "\nexport " "\n" source "${source}")
  set(script "${script}${source}" PARENT_SCOPE)
  set(joined ${joined} PARENT_SCOPE)
endfunction()

file(READ ${page} html)
string(REGEX MATCHALL "<link rel=\"stylesheet\" href=\"[^\"]*\">| src=\"[^\"]*\">|<!--(text|packed) [^>]*-->" references "${html}")
foreach(reference IN LISTS references)
  string(REGEX MATCH "([^\" ]*)(\">|-->)$" _ "${reference}")
  string(REGEX REPLACE "^built:" "${built}/" file ${CMAKE_MATCH_1})
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${folder})
  if(reference MATCHES "^ src")
    set(script ">")
    set(joined "")
    join(${file})
    set(text "${script}")
  elseif(reference MATCHES "^<!--packed")
    set(pack "process.stdout.write(zlib.gzipSync(fs.readFileSync(0), {level: 9}).toString('base64'))")
    execute_process(COMMAND node -e "${pack}" INPUT_FILE ${file} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  else()
    file(READ ${file} text)
    if(reference MATCHES "^<link")
      set(text "<style>\n${text}</style>")
    endif()
  endif()
  string(REPLACE "${reference}" "${text}" html "${html}")
endforeach()

if(template)
  file(READ ${template} code)
  string(REPLACE "@page@" "${html}" html "${code}")
endif()
file(WRITE ${output} "${html}")
