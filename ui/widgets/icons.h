#pragma once

#include "core/location.h"
#include "ui/widgets/theme.h"

#include <QIcon>

class QPainter;

namespace tiffin::ui {

/// Each is the file of its name in resources/icons, drawn on a grid of 24 in `currentColor`.
TIFFIN_ENUM(Icon, Alert, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Bag, Batch, Bell, Bicycle, Bolt, Calendar,
            Car, Cash, Check, CheckCircle, ChevronDown, Clock, Close, CloseCircle, Copy, Courier, Door,
            Download, Edit, Flame, Folder, Frame, FullScreen, Headset, Info, Key, Keyboard, Link, Logo, Map,
            Message, Minus, Moon, Note, Parcel, Pause, Person, Phone, Pin, Play, Plus, Pot, QrCode, Receipt,
            Restaurant, Ring, Route, Scooter, Search, Signal, SignalOff, Slash, Sliders, Split, Star, Sun,
            Table, Trash, Undo, Upload)

Icon iconOf(Vehicle vehicle);

/// Paints an icon into a square, from a cache that is kept for each colour and device pixel ratio.
void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& colour);

/// An icon for a button or an action, which follows the theme. Neutral is the colour of muted text.
QIcon themedIcon(Icon icon, Tone tone = Tone::Neutral);
/// The same for a Primary button.
QIcon themedIconOnInk(Icon icon);

} // namespace tiffin::ui
