tiffin_library(test_country SOURCES country.cpp curtain.cpp USES serving test_server LINKS PostgreSQL::PostgreSQL)

tiffin_tests(shards POSTGRES SOURCES cities_test.cpp move_test.cpp outage_test.cpp USES test_country)
add_dependencies(shards_tests tiffin)

tiffin_tests(city_screens WIDGETS SOURCES city_screens_test.cpp ../ui/setup/owner.cpp USES launcher test_country)
