#pragma once

#include "core/location.h"
#include "ui/widgets/theme.h"

#include <QIcon>

class QPainter;

namespace tiffin::ui {

/// Each is the file of its name in resources/icons, drawn on a grid of 24 in `currentColor`.
TIFFIN_ENUM(Icon, Alert, ArrowDown, ArrowRight, ArrowUp, Bag, Barrier, Batch, Bell, Bicycle, Bolt, Calendar,
            Car, Card, Cash, Chart, Check, CheckCircle, ChevronDown, ChevronLeft, ChevronRight, Clock, Close,
            CloseCircle, Copy, Courier, Cup, Dining, Door, Download, Edit, Filter, Flag, Flame, Flask, Folder,
            Frame, FullScreen, Gift, Globe, Headset, Hourglass, Info, Key, Keyboard, Layers, Link, Logo, Map,
            Menu, Message, Minus, Moon, More, Note, Parcel, Pause, People, Person, Phone, Pin, Play, Plus,
            Pot, Printer, QrCode, Rain, Receipt, Repeat, Restaurant, Rewind, Ring, Route, Scooter, Search,
            Signal, SignalOff, Slash, Sliders, Sound, SoundOff, Split, Star, Sun, Swap, Table, Trash, Trophy,
            Undo, Upload, Window, Zone)

Icon iconOf(Vehicle vehicle);

/// Paints an icon into a square, from a cache that is kept for each colour and device pixel ratio.
void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& colour);

/// An icon for a button or an action, which follows the theme. Neutral is the colour of muted text.
QIcon themedIcon(Icon icon, Tone tone = Tone::Neutral);
/// The same for a Primary button.
QIcon themedIconOnInk(Icon icon);

} // namespace tiffin::ui
