tiffin_library(test_printer SOURCES loopback_printer.cpp USES printers test_server LINKS ICU::uc)

tiffin_tests(printing_engine POSTGRES SOURCES escpos_test.cpp print_queue_test.cpp slips_test.cpp USES test_printer)
tiffin_tests(printing WIDGETS REMOTE SOURCES printer_screens_test.cpp ../ui/manage/keeper.cpp USES launcher test_printer)
