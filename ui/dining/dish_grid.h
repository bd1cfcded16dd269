#pragma once

#include "protocol/catalog.h"

#include <QListWidget>

namespace tiffin::ui {

struct DishTile {
    DishId dish;
    QString name;
    QString detail;
    QString price;
    /// None is any number.
    std::optional<int> portionsLeft;
    /// How many the round has so far.
    int ordered = 0;

    bool operator==(const DishTile&) const = default;
};

/// Dishes as tiles to tap. It leaves the keyboard to the line above it, which moves its cursor.
class DishGrid : public QListWidget {
    Q_OBJECT

public:
    explicit DishGrid(QWidget* parent = nullptr);

    void setTiles(std::vector<DishTile> tiles);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Painter;

    std::vector<DishTile> m_tiles;
};

} // namespace tiffin::ui
