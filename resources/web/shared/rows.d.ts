// The server's JSON, as far as the pages read it. Times are RFC 3339, and money is a decimal string.

type Status =
    "placed" | "accepted" | "preparing" | "ready" | "picked_up" | "delivered" | "rejected" | "cancelled" | "failed";
type EndReason =
    "customer_request" | "not_accepted" | "too_busy" | "out_of_stock" | "closing" | "no_courier" | "duplicate" |
    "customer_absent" | "wrong_address" | "damaged" | "other";
type Vehicle = "bicycle" | "scooter" | "car";
type OrderKind = "meal" | "groceries" | "parcel" | "collection";
type Payment = "paid" | "cash_due" | "refunded";

interface GeoPoint { lat: number; lon: number }
interface Caller { account_id: number; kind: string; name: string; restaurant_id: number | null; courier_id: number | null }
interface Transition { from_status: Status; to_status: Status; role: string; collection: boolean | null }
interface City { id: number; name: string; time_zone: string; currency: string; country: string; settings: { proof_of_delivery: boolean; escalation_bonus: string } }

interface Restaurant {
    id: number;
    name: string;
    location: GeoPoint;
    address: string;
    phone: string;
    prep_time: number;
    paused_until: string | null;
    busy_until: string | null;
    busy_extra: number;
    rating_sum: number;
    rating_count: number;
}

interface Dish {
    id: number;
    name: string;
    category: string;
    price: string;
    stock: number | null;
    sold_out: boolean;
    sold_out_until: string | null;
    position: number;
}

interface Order {
    id: number;
    number: number;
    kind: OrderKind;
    restaurant_id: number;
    item_count: number;
    total: string;
    payment: Payment;
    status: Status;
    assignment: "unassigned" | "offered" | "assigned";
    courier_id: number | null;
    pooled: boolean;
    recalled: boolean;
    bonus: string;
    escalation: string;
    placed_at: string;
    start_at: string;
    due_at: string | null;
    promised_ready_at: string | null;
    adjustments: number;
}

interface OrderDetails {
    id: number;
    customer_name: string;
    phone: string;
    address: string;
    dropoff: GeoPoint | null;
    notes: string;
    line_notes: { line_number: number; text: string }[];
}

interface Courier {
    id: number;
    name: string;
    phone: string;
    vehicle: Vehicle;
    on_shift: boolean;
    shift_ends_at: string | null;
    by_voice: boolean;
    break_until: string | null;
    tracker_set_at: string | null;
}

type NewsKind = "address_changed" | "notes_changed" | "time_changed" | "await_relief" | "fetch_load" | "take_back";
interface CourierNews { kind: NewsKind; order_numbers: number[]; name: string }
interface CourierMessage { id: number; text: string; news?: CourierNews[]; sent_by: { name: string }; sent_at: string }
interface Tally { orders: number; trip_pay: string; bonuses: string; tips: string; corrections: string; cash: string }

interface SideTrip {
    id: number;
    kind: "take_over" | "return";
    order_numbers: number[];
    from_courier: number | null;
    to_restaurant: number | null;
    place: GeoPoint;
}

interface Stop { kind: "pickup" | "dropoff"; order_id: number; offered: boolean }
interface Arrival { restaurant_id: number | null; order_id: number | null }
interface Route { id: number; stops: Stop[]; arrival: Arrival | null; wait_at: number | null }
interface Offer { id: number; order_ids: number[]; bonus: string; made_at: string; deadline: string; state: string }
interface Timer { id: number; kind: string; subject: number; due_at: string }
interface Estimate { order_id: number; ready_at: string; courier_at: string | null; arrival_at: string }

interface Tables {
    cities: City;
    restaurants: Restaurant;
    dishes: Dish;
    orders: Order;
    order_details: OrderDetails;
    couriers: Courier;
    courier_messages: CourierMessage;
    side_trips: SideTrip;
    routes: Route;
    offers: Offer;
    timers: Timer;
}

interface Change { table: string; row?: { id: number }; removed?: number }
interface Snapshot { sequence: number; now: string; caller: Caller; transitions: Transition[]; changes: Change[] }

interface PackingList {
    lines: { line_number: number; name: string; options: string[]; quantity: number }[];
    cash_due: string | null;
    pin_tries_left: number;
    /** The order's count when the list was asked for. */
    adjustments?: number;
}

interface Progress {
    now: string;
    status: Status;
    adjustments: number;
    arrival_at: string | null;
    may_cancel: boolean;
    courier: null | {
        first_name: string;
        vehicle: Vehicle;
        position: GeoPoint | null;
        seen_at: string | null;
        another_stop_first: boolean;
        at_door: boolean;
    };
}

interface CustomerOrder {
    number: number;
    kind: OrderKind;
    currency: string;
    time_zone: string;
    restaurant: { name: string; address: string; phone: string; location: GeoPoint };
    address: string;
    dropoff: GeoPoint | null;
    pin: string | null;
    lines: { name: string; options: string[]; quantity: number; amount: string }[];
    sums: Record<"discount" | "delivery_fee" | "packaging_fee" | "tip" | "tax" | "total", string>;
    changes: {
        kind: "void" | "substitution" | "refund";
        name: string;
        quantity: number;
        substitute: string;
        amount: string;
    }[];
    payment: Payment;
    due_at: string | null;
    closed_at: string | null;
    end_reason: EndReason | null;
    review: { rating: number; comment: string } | null;
    review_closed: boolean;
    progress: Progress;
}

interface MapCutout {
    origin: GeoPoint;
    reach: number;
    attribution: string;
    figures: { feature: string; name: string; runs: number[][] }[];
}
