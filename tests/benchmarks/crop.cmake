tiffin_benchmarks(crop SOURCES crop/made_up_region.cpp USES geo LINKS Threads::Threads ZLIB::ZLIB)
