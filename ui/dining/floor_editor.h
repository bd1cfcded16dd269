#pragma once

#include "client/client.h"
#include "ui/dining/plan_draft.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QTabBar;

namespace tiffin::ui {

class Form;
class Label;
class PlanCanvas;
class Toast;

/// Draws a restaurant's areas and tables. Nothing changes for its waiters until the plan is saved.
class FloorEditor : public QWidget {
    Q_OBJECT

public:
    explicit FloorEditor(Client& client, QWidget* parent = nullptr);

    /// Another restaurant than before drops what was not saved.
    void setRestaurant(RestaurantId restaurant);
    /// For an editor that is a step away from somewhere: it can be left with nothing changed.
    void offerWayBack();

signals:
    /// The plan was saved, or its changes were discarded.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    QWidget* makeSide();
    QPushButton* addTool(const char* name, const QString& text, const QKeySequence& key,
                         void (FloorEditor::*effect)());
    void reload();
    /// Shows the area of the table if one is given, and else this area or the first that is left.
    void showDraft(QString area, std::optional<std::size_t> chosen = {});
    void present();
    void takeFields();
    void addTable();
    void removeTable();
    void addArea();
    void renameArea();
    void askAreaName(const QString& title, const QString& name, std::function<void(QString)> take);
    void undo();
    void discard();
    void save();

    Client& m_client;
    RestaurantId m_restaurant;
    PlanDraft m_draft;
    PlanCanvas* m_canvas;
    QTabBar* m_areas;
    Form* m_form;
    Label* m_summary;
    QLineEdit* m_name = nullptr;
    QSpinBox* m_seats = nullptr;
    QComboBox* m_shape = nullptr;
    QComboBox* m_area = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_rename = nullptr;
    QPushButton* m_undo = nullptr;
    QPushButton* m_discard = nullptr;
    QPushButton* m_save = nullptr;
    Toast* m_toast;
    bool m_hasWayBack = false;
    bool m_saving = false;
};

} // namespace tiffin::ui
