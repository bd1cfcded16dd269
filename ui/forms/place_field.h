#pragma once

#include "core/location.h"

#include <QWidget>

#include <memory>
#include <optional>
#include <vector>

class QLineEdit;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

struct ChosenPlace {
    GeoPoint location;
    /// May be empty, for a pin far from any street.
    QString address;

    bool operator==(const ChosenPlace&) const = default;
};

/// Chooses a place: by typing an address, by pasting coordinates or a link to a map, or with a pin.
///
/// It is a line of text, a line that says how sure the place is, and a small map. Enter or Tab takes the
/// marked suggestion; with none showing, Enter goes on to the dialog. Without a street map the pin sets the
/// place and the text is kept as typed.
class PlaceField : public QWidget {
    Q_OBJECT

public:
    explicit PlaceField(Client& client, QWidget* parent = nullptr);
    ~PlaceField() override;

    /// None until a suggestion is taken or a pin is dropped.
    std::optional<ChosenPlace> place() const;
    /// Does not emit `placeChanged`.
    void setPlace(const std::optional<ChosenPlace>& place);
    /// Offered before anything is typed, and first while they match: a customer's past addresses.
    void setKnownPlaces(std::vector<ChosenPlace> places);
    /// Shows a second, fixed point on the map, such as the restaurant of a delivery.
    void setLandmark(std::optional<GeoPoint> landmark);

    /// Its object name is "address". It is this widget's focus proxy.
    QLineEdit* lineEdit() const;
    /// The map lies under the text until a form takes it into a layout of its own.
    QWidget* map() const;
    /// Whether suggestions can be given yet. The first field of a map waits for its index.
    bool isReady() const;

signals:
    /// The user changed the place or its address.
    void placeChanged();
    /// The user took a suggestion by keyboard or mouse, so a form may move on.
    void placeTaken();

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tiffin::ui
