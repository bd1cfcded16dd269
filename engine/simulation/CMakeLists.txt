tiffin_library(simulation
    SOURCES phone_numbers.cpp replay.cpp rush.cpp visit.cpp
        city/city_areas.cpp city/city_roads.cpp city/generated_city.cpp city/place_names.cpp
        city/quarters.cpp city/street_sketch.cpp city/terrain.cpp
        replay/replay_couriers.cpp replay/replay_journal.cpp replay/replay_orders.cpp
        rush/agenda.cpp rush/congestion.cpp rush/couriers.cpp rush/cuisines.cpp rush/customers.cpp
        rush/couriers_trouble.cpp rush/drills.cpp rush/roadblock.cpp rush/roads.cpp
        rush/job_board.cpp rush/kitchens.cpp rush/lots.cpp rush/person_names.cpp rush/phone.cpp
        rush/ride.cpp rush/riders.cpp rush/rush_stage.cpp rush/setting.cpp rush/venues.cpp
        rush/brasserie.cpp rush/front_of_house.cpp rush/party.cpp rush/duty_dispatcher.cpp rush/sitting.cpp
        rush/openers.cpp rush/reviewers.cpp
    USES client geo recorded_day)

tiffin_library(rerun
    SOURCES rerun.cpp rerun/changed_day.cpp rerun/habits.cpp rerun/rerun_couriers.cpp rerun/rerun_orders.cpp
    USES simulation what_if_terms)
