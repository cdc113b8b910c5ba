from typing import Any, cast

from axes.utils import reset as forget_failed_attempts
from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import forms
from accounts.access import declares, for_anyone, for_signed_in, for_site_owner
from accounts.keys import used_key
from accounts.models import User
from accounts.origins import is_from_this_machine, shareable_url
from accounts.owner import has_owner, must_be_the_host, whom_to_ask
from accounts.people import create_user, set_password, sign_in
from accounts.throttling import attempted_name, remember_browser
from pages.alphabet import Alphabetical
from pages.forms import posted
from pages.responses import form_page, problem
from rules.refusal import Refusal


# Not `for_anyone`, which would roll back the record of a failed attempt.
@declares("anyone")
def login(request: HttpRequest) -> HttpResponse:
    view = LoginView.as_view(
        template_name="accounts/login.html",
        authentication_form=forms.SignInForm,
        extra_context={"needs_owner": not has_owner(), "whom_to_ask": whom_to_ask()},
    )
    response = cast(HttpResponse, view(request))
    is_accepted = isinstance(response, HttpResponseRedirect)
    return remember_browser(request, response) if is_accepted else response


def locked(request: HttpRequest, response: HttpResponse, credentials: Any) -> HttpResponse:
    return render(request, "accounts/locked.html", {"whom_to_ask": whom_to_ask()}, status=429)


def already_signed_in(request: HttpRequest) -> HttpResponse | None:
    """Signing in changes the CSRF token, so the form that did it is stale at a second tap."""
    if not request.user.is_authenticated:
        return None
    if (key := used_key(request)) and key.user_id == request.user.pk:
        return redirect(key.location)
    if request.path == reverse("login") and attempted_name(request) == request.user.get_username():
        return redirect(LoginView(request=request).get_success_url())
    return None


@for_anyone
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return redirect("login")


@for_anyone
def setup(request: HttpRequest) -> HttpResponse:
    if has_owner():
        return redirect("home")
    local = is_from_this_machine(request)
    form_class = forms.SignUpForm if local else forms.OwnerForm
    form = form_class(posted(request), initial={"token": request.GET.get("token")})

    def create_owner(name: str, username: str, password: str, token: str = "") -> None:
        must_be_the_host(request, token)
        sign_in(
            request, create_user(name=name, username=username, password=password, is_owner=True)
        )

    form.submit(create_owner)
    if form.is_valid():
        return redirect("archive-restore" if "has_archive" in request.POST else "campaign-new")
    context = {"form": form, "has_accounts": User.objects.exists()}
    return render(request, "accounts/setup.html", context)


@for_signed_in
def profile(request: HttpRequest, user: User) -> HttpResponse:
    def save(name: str, time_zone: str) -> None:
        user.name, user.time_zone = name, time_zone
        user.save(update_fields=["name", "time_zone"])
        messages.success(request, "Saved.")

    initial = {"name": user.name, "time_zone": user.time_zone}
    return form_page(
        request,
        forms.ProfileForm(posted(request), initial=initial),
        save,
        title="Your account",
        button="Save",
        back=reverse("home"),
        template="accounts/profile.html",
    )


@for_signed_in
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    def save(old_password: str, password: str) -> None:
        if not user.check_password(old_password):
            raise Refusal("That is not your present password.", field="old_password")
        if user.tokens.exists():
            messages.info(request, "Your API tokens have ended with the old password.")
        set_password(user, password)
        update_session_auth_hash(request, user)
        messages.success(request, "Your password is changed. Your other devices are signed out.")

    form = forms.ChangePasswordForm(posted(request))
    return form_page(
        request,
        form,
        save,
        title="Change your password",
        button="Change it",
        back=reverse("profile"),
    )


@for_site_owner
def accounts(request: HttpRequest, owner: User) -> HttpResponse:
    return render(
        request,
        "accounts/list.html",
        {"people": User.objects.order_by(Alphabetical("name"), "username")},
    )


@for_site_owner
def reset_link(request: HttpRequest, owner: User, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    path = reverse("reset", args=[person.pk, default_token_generator.make_token(person)])
    context = {"person": person, "link": shareable_url(request, path)}
    return render(request, "accounts/reset_link.html", context)


@for_anyone
def reset(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    person = User.objects.filter(pk=user_id).first()
    if not person or not default_token_generator.check_token(person, token):
        why = f"It has been used, or is more than three days old. For another, ask {whom_to_ask()}."
        return problem(request, 404, "This link no longer works", why)

    def save(password: str) -> None:
        set_password(person, password)
        forget_failed_attempts(username=person.username)
        sign_in(request, person)

    return form_page(
        request,
        forms.NewPasswordForm(posted(request)),
        save,
        title="Choose a new password",
        intro=f"You sign in as {person.username}.",
        button="Save and sign in",
        back=reverse("home"),
    )
