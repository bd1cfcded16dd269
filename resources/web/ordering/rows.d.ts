// What the guests' page and the storefront read and send.

interface DishOption { name: string; price: string }
interface OptionGroup { name: string; least: number; most: number; options: DishOption[] }

interface PublicDish {
    id: number;
    name: string;
    category: string;
    description: string;
    price: string;
    allergens: string[];
    option_groups: OptionGroup[];
    available: boolean;
    most: number;
}

interface PublicMenu { currency: string; tax_included: boolean; dishes: PublicDish[] }
interface BasketLine { item_id: number; name: string; quantity: number; options: string[]; note: string }

type ItemState = "placed" | "cooking" | "ready" | "served" | "cancelled";

interface GuestItem {
    round: number;
    name: string;
    options: string[];
    note: string;
    quantity: number;
    amount: string;
    state: ItemState;
    held: boolean;
    comped: boolean;
}

interface Sums { subtotal: string; tax: string; tax_included: boolean; total: string }

interface GuestTable {
    restaurant: string;
    table: string;
    visit_id: number | null;
    same_party: boolean;
    items: GuestItem[];
    sums: Sums & { outstanding: string | null };
    waiter_called: boolean;
    bill_asked: boolean;
    menu_version: number;
}

interface ListedRestaurant {
    id: number;
    name: string;
    cuisine: string;
    address: string;
    location: GeoPoint;
    rating: number | null;
    rating_count: number;
    open: boolean;
    hours: string;
    paused: boolean;
    until: string | null;
}

interface Listing {
    city: string;
    country: string;
    currency: string;
    time_zone: string;
    delivery_fee: string;
    minimum_order: string;
    restaurants: ListedRestaurant[];
    more: boolean;
}

interface AddressMatch { address: string; district: string; location: GeoPoint; door: boolean }
interface BasketQuote { receipt: Sums; objections: string[]; arrival: string | null }
