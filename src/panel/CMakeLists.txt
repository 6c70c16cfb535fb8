# Dear ImGui has no stable binary interface, so these files compile inside the game, against the game's own copy.
add_library(leash_panel INTERFACE)
add_library(leash::panel ALIAS leash_panel)
target_sources(leash_panel INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/panel.cpp>)
target_link_libraries(leash_panel INTERFACE leash::leash)
if(LEASH_IO)
  target_link_libraries(leash_panel INTERFACE leash::io)
  target_compile_definitions(leash_panel INTERFACE LEASH_PANEL_SAVES)
endif()
