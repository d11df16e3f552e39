// Written by `npm run generate`.
export interface paths {
    "/api/v1/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create the owner with the one-time link, and sign in */
        post: operations["SessionController_setUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is calling */
        get: operations["SessionController_get"];
        put?: never;
        /** Sign in */
        post: operations["SessionController_signIn"];
        /** Sign out */
        delete: operations["SessionController_signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List API tokens */
        get: operations["TokensController_list"];
        put?: never;
        /** Create an API token, whose secret is shown only here */
        post: operations["TokensController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an API token */
        delete: operations["TokensController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List projects */
        get: operations["ProjectsController_list"];
        put?: never;
        /** Create a project with a production environment */
        post: operations["ProjectsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a project with its experiments, keys and events */
        delete: operations["ProjectsController_remove"];
        options?: never;
        head?: never;
        /** Change a project's name or time zone */
        patch: operations["ProjectsController_update"];
        trace?: never;
    };
    "/api/v1/projects/{project}/environments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add an environment */
        post: operations["ProjectsController_addEnvironment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List server and client keys */
        get: operations["KeysController_list"];
        put?: never;
        /** Create a key, whose secret is shown only here */
        post: operations["KeysController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a key */
        delete: operations["KeysController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The newest 100 changes */
        get: operations["AuditController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/events/recent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the latest accepted and rejected events */
        get: operations["EventsController_recent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/events/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the names of track calls, most frequent first */
        get: operations["EventsController_names"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List metrics */
        get: operations["MetricsController_list"];
        put?: never;
        /** Create a metric */
        post: operations["MetricsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/metrics/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Redefine a metric */
        put: operations["MetricsController_replace"];
        post?: never;
        /** Delete a metric that nothing uses */
        delete: operations["MetricsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List experiments, newest first */
        get: operations["ExperimentsController_list"];
        put?: never;
        /** Create an experiment, as a draft unless it has a status */
        post: operations["ExperimentsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an experiment with its runs */
        get: operations["ExperimentsController_get"];
        put?: never;
        post?: never;
        /** Delete a draft */
        delete: operations["ExperimentsController_remove"];
        options?: never;
        head?: never;
        /** Edit an experiment; setting its status starts, pauses, resumes or stops it */
        patch: operations["ExperimentsController_update"];
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/restart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin a new run with a new salt, with any changes */
        post: operations["ExperimentsController_restart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create and update metrics and experiments in one transaction */
        post: operations["ManifestsController_apply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All metrics and experiments, in the form that apply takes */
        get: operations["ManifestsController_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's result, up to date with every acknowledged event */
        get: operations["ResultsController_result"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's units and one goal's lift, as they built up over time */
        get: operations["ResultsController_timeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/projects/{project}/environments/{environment}/experiments/{key}/arrivals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The exposures and goal events seen so far, to check a set-up */
        get: operations["ResultsController_arrived"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Project: {
            key: string;
            name: string;
            timeZone: string;
            /** @description Its traffic is made up. */
            simulated: boolean;
            environments: string[];
        };
        AcceptedEvent: {
            /** @description Grows with each arrival. */
            position: number;
            /** Format: date-time */
            receivedAt: string;
            /**
             * Format: date-time
             * @description When it happened, after any correction of the sender's clock.
             */
            time: string;
            /**
             * Format: date-time
             * @description The time that the sender gave.
             */
            originalTime: string | null;
            /** @enum {string} */
            keyKind: "server" | "client";
            type: string;
            /** @description The name of a track call. */
            event: string | null;
            messageId: string | null;
            userId: string | null;
            anonymousId: string | null;
            properties: {
                [key: string]: unknown;
            } | null;
            context: {
                [key: string]: unknown;
            } | null;
            /** @description Other fields, such as `traits`, `groupId` and `previousId`. */
            extra: {
                [key: string]: unknown;
            } | null;
        };
        RejectedEvent: {
            /** Format: date-time */
            receivedAt: string;
            /** @enum {string} */
            keyKind: "server" | "client";
            reason: string;
            event: string | null;
            /** @description The start of the item as JSON. Null when a whole request was refused. */
            excerpt: string | null;
        };
        EventName: {
            name: string;
            count: number;
            /**
             * Format: date-time
             * @description When one last arrived.
             */
            lastSeenAt: string;
        };
        Experiment: {
            id: number;
            key: string;
            name: string | null;
            hypothesis: string | null;
            /** @enum {string} */
            status: "draft" | "running" | "paused" | "stopped";
            /** @description Whether client keys may ask for it. */
            public: boolean;
            /** @description The context attribute that holds the id of the unit. */
            unit: string;
            salt: string;
            /** @description The percentage of units that are enrolled. */
            traffic: number;
            variants: {
                key: string;
                weight: number;
                /** @description Any JSON. By default, the key. */
                value: unknown;
            }[];
            control: string;
            /** @description The variant that everyone gets once it is stopped. */
            chosen: string | null;
            /** @description Test users, who get a given variant and log no exposure. */
            forced: {
                unit: string;
                variant: string;
            }[];
            /** @description The keys of metrics. */
            goals: string[];
            plan: {
                /** @description The planned number of units, over all variants. */
                units?: number;
                /** @description The planned end. A day alone means its start in UTC. */
                date?: string;
            } | null;
            /** @description Goes up with every change. */
            version: number;
            /** @description Oldest first. A draft has none. */
            runs: {
                /** @description Counts from 1. */
                number: number;
                salt: string;
                unit: string;
                variants: string[];
                control: string;
                /** @description Every slot ever opened, whether or not it is open now. */
                allocations: {
                    /** @description Counts from 1 within the run. */
                    id: number;
                    from: number;
                    to: number;
                    weights: number[];
                    /** Format: date-time */
                    openedAt: string;
                }[];
                /** @description The plan when the run started. */
                plan: {
                    /** @description The planned number of units, over all variants. */
                    units?: number;
                    /** @description The planned end. A day alone means its start in UTC. */
                    date?: string;
                } | null;
                /** @description Changing the plan during a run forfeits its final look. */
                planChanged: boolean;
                /** Format: date-time */
                startedAt: string;
                /** @description The pauses that were resumed. */
                pauses: {
                    /** Format: date-time */
                    from: string;
                    /** Format: date-time */
                    to: string;
                }[];
                /**
                 * Format: date-time
                 * @description When it stopped, was restarted, or entered the current pause.
                 */
                endedAt: string | null;
            }[];
        };
        Problem: {
            title: string;
            status: number;
            /** @description Stable, for programs. */
            code: string;
            /** @description What is wrong and what to do, for people. */
            detail: string;
            faults?: {
                path: string;
                message: string;
            }[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    SessionController_setUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    name: string;
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        hasOwner: boolean;
                        /** @description Null when not signed in. */
                        actor: {
                            name: string;
                            role: string;
                        } | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TokensController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TokensController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                        token: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TokensController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    timeZone?: string;
                    key: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    timeZone?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_addEnvironment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                        /** @enum {string} */
                        kind: "server" | "client";
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "server" | "client";
                    name?: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @description The first characters of the secret. */
                        hint: string;
                        /** Format: date-time */
                        createdAt: string;
                        /** @enum {string} */
                        kind: "server" | "client";
                        key: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AuditController_list: {
        parameters: {
            query?: {
                project?: string;
                /** @description Only entries with a lower id. */
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        /** Format: date-time */
                        at: string;
                        actor: string;
                        action: string;
                        subject: string;
                        project: string | null;
                        environment: string | null;
                        before: unknown;
                        after: unknown;
                    }[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EventsController_recent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Newest first. */
                        accepted: components["schemas"]["AcceptedEvent"][];
                        /** @description Newest first, since the server started. */
                        rejected: components["schemas"]["RejectedEvent"][];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EventsController_names: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventName"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": ({
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "conversion";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "count";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The property to add up, such as `properties.amount`. */
                        value: string;
                    })[];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    name?: string;
                    description?: string;
                    /** @description The name of the event that the metric reads. */
                    event: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @enum {string} */
                    kind: "conversion";
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /** @description The name of the event that the metric reads. */
                    event: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @enum {string} */
                    kind: "count";
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /** @description The name of the event that the metric reads. */
                    event: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @enum {string} */
                    kind: "sum";
                    /** @description The property to add up, such as `properties.amount`. */
                    value: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "conversion";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "count";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The property to add up, such as `properties.amount`. */
                        value: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_replace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                    name?: string;
                    description?: string;
                    /** @description The name of the event that the metric reads. */
                    event: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @enum {string} */
                    kind: "conversion";
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /** @description The name of the event that the metric reads. */
                    event: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @enum {string} */
                    kind: "count";
                } | {
                    key: string;
                    name?: string;
                    description?: string;
                    /** @description The name of the event that the metric reads. */
                    event: string;
                    /**
                     * @description Which way is better.
                     * @default increase
                     * @enum {string}
                     */
                    direction?: "increase" | "decrease";
                    /** @enum {string} */
                    kind: "sum";
                    /** @description The property to add up, such as `properties.amount`. */
                    value: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "conversion";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "count";
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The property to add up, such as `properties.amount`. */
                        value: string;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"][];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    hypothesis?: string | null;
                    /** @enum {string} */
                    status?: "draft" | "running" | "paused" | "stopped";
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute that holds the id of the unit. */
                    unit?: string;
                    salt?: string;
                    /** @description The percentage of units that are enrolled. */
                    traffic?: number;
                    variants: {
                        key: string;
                        weight?: number;
                        /** @description Any JSON. By default, the key. */
                        value?: unknown;
                    }[];
                    control?: string;
                    /** @description The variant that everyone gets once it is stopped. */
                    chosen?: string | null;
                    /** @description Test users, who get a given variant and log no exposure. */
                    forced?: {
                        unit: string;
                        variant: string;
                    }[];
                    /** @description The keys of metrics. */
                    goals?: string[];
                    plan?: {
                        /** @description The planned number of units, over all variants. */
                        units?: number;
                        /** @description The planned end. A day alone means its start in UTC. */
                        date?: string;
                    } | null;
                    key: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    hypothesis?: string | null;
                    /** @enum {string} */
                    status?: "draft" | "running" | "paused" | "stopped";
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute that holds the id of the unit. */
                    unit?: string;
                    salt?: string;
                    /** @description The percentage of units that are enrolled. */
                    traffic?: number;
                    variants?: {
                        key: string;
                        weight?: number;
                        /** @description Any JSON. By default, the key. */
                        value?: unknown;
                    }[];
                    control?: string;
                    /** @description The variant that everyone gets once it is stopped. */
                    chosen?: string | null;
                    /** @description Test users, who get a given variant and log no exposure. */
                    forced?: {
                        unit: string;
                        variant: string;
                    }[];
                    /** @description The keys of metrics. */
                    goals?: string[];
                    plan?: {
                        /** @description The planned number of units, over all variants. */
                        units?: number;
                        /** @description The planned end. A day alone means its start in UTC. */
                        date?: string;
                    } | null;
                    /** @description The version that was edited. The change is refused if there is a newer one. */
                    version?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExperimentsController_restart: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    hypothesis?: string | null;
                    /** @description Whether client keys may ask for it. */
                    public?: boolean;
                    /** @description The context attribute that holds the id of the unit. */
                    unit?: string;
                    salt?: string;
                    /** @description The percentage of units that are enrolled. */
                    traffic?: number;
                    variants?: {
                        key: string;
                        weight?: number;
                        /** @description Any JSON. By default, the key. */
                        value?: unknown;
                    }[];
                    control?: string;
                    /** @description Test users, who get a given variant and log no exposure. */
                    forced?: {
                        unit: string;
                        variant: string;
                    }[];
                    /** @description The keys of metrics. */
                    goals?: string[];
                    plan?: {
                        /** @description The planned number of units, over all variants. */
                        units?: number;
                        /** @description The planned end. A day alone means its start in UTC. */
                        date?: string;
                    } | null;
                    /** @description The version that was edited. The change is refused if there is a newer one. */
                    version?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ManifestsController_apply: {
        parameters: {
            query?: {
                /** @description Check it and list what would change, changing nothing. */
                dryRun?: string;
                /** @description Overwrite changes made elsewhere, and resume paused experiments. */
                force?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    metrics?: ({
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "conversion";
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "count";
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    } | {
                        key: string;
                        name?: string;
                        description?: string;
                        /** @description The name of the event that the metric reads. */
                        event: string;
                        /**
                         * @description Which way is better.
                         * @default increase
                         * @enum {string}
                         */
                        direction?: "increase" | "decrease";
                        /** @enum {string} */
                        kind: "sum";
                        /** @description The property to add up, such as `properties.amount`. */
                        value: string;
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    })[] | null;
                    experiments?: {
                        name?: string | null;
                        hypothesis?: string | null;
                        /** @enum {string} */
                        status?: "draft" | "running" | "paused" | "stopped";
                        /** @description Whether client keys may ask for it. */
                        public?: boolean;
                        /** @description The context attribute that holds the id of the unit. */
                        unit?: string;
                        salt?: string;
                        /** @description The percentage of units that are enrolled. */
                        traffic?: number;
                        variants: {
                            key: string;
                            weight?: number;
                            /** @description Any JSON. By default, the key. */
                            value?: unknown;
                        }[];
                        control?: string;
                        /** @description The variant that everyone gets once it is stopped. */
                        chosen?: string | null;
                        /** @description Test users, who get a given variant and log no exposure. */
                        forced?: {
                            unit: string;
                            variant: string;
                        }[];
                        /** @description The keys of metrics. */
                        goals?: string[];
                        plan?: {
                            /** @description The planned number of units, over all variants. */
                            units?: number;
                            /** @description The planned end. A day alone means its start in UTC. */
                            date?: string;
                        } | null;
                        key: string;
                        /** @description Raise it to restart the experiment. */
                        run?: number;
                        /** @description Written by `export`: the slots opened so far, each range with its weights. */
                        allocations?: {
                            from: number;
                            to: number;
                            weights: number[];
                        }[];
                        /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                        basedOn?: string;
                    }[] | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        dryRun: boolean;
                        changes: {
                            /** @enum {string} */
                            kind: "metric" | "experiment";
                            key: string;
                            /** @enum {string} */
                            action: "created" | "updated" | "unchanged";
                            /** @description What an update changes. */
                            fields: string[];
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ManifestsController_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        metrics: ({
                            key: string;
                            name?: string;
                            description?: string;
                            /** @description The name of the event that the metric reads. */
                            event: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @enum {string} */
                            kind: "conversion";
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /** @description The name of the event that the metric reads. */
                            event: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @enum {string} */
                            kind: "count";
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        } | {
                            key: string;
                            name?: string;
                            description?: string;
                            /** @description The name of the event that the metric reads. */
                            event: string;
                            /**
                             * @description Which way is better.
                             * @default increase
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            /** @enum {string} */
                            kind: "sum";
                            /** @description The property to add up, such as `properties.amount`. */
                            value: string;
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        })[];
                        experiments: {
                            name?: string | null;
                            hypothesis?: string | null;
                            /** @enum {string} */
                            status?: "draft" | "running" | "paused" | "stopped";
                            /** @description Whether client keys may ask for it. */
                            public?: boolean;
                            /** @description The context attribute that holds the id of the unit. */
                            unit?: string;
                            salt?: string;
                            /** @description The percentage of units that are enrolled. */
                            traffic?: number;
                            variants: {
                                key: string;
                                weight?: number;
                                /** @description Any JSON. By default, the key. */
                                value?: unknown;
                            }[];
                            control?: string;
                            /** @description The variant that everyone gets once it is stopped. */
                            chosen?: string | null;
                            /** @description Test users, who get a given variant and log no exposure. */
                            forced?: {
                                unit: string;
                                variant: string;
                            }[];
                            /** @description The keys of metrics. */
                            goals?: string[];
                            plan?: {
                                /** @description The planned number of units, over all variants. */
                                units?: number;
                                /** @description The planned end. A day alone means its start in UTC. */
                                date?: string;
                            } | null;
                            key: string;
                            /** @description Raise it to restart the experiment. */
                            run?: number;
                            /** @description Written by `export`: the slots opened so far, each range with its weights. */
                            allocations?: {
                                from: number;
                                to: number;
                                weights: number[];
                            }[];
                            /** @description Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere. */
                            basedOn?: string;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ResultsController_result: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The answer, in a sentence or a few. */
                        summary: string;
                        control: string;
                        regime: {
                            /** @enum {string} */
                            mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                            alpha: number;
                            /** @description What replaces alpha in the adjusted intervals. */
                            adjustedLevel: number;
                            description: string;
                        };
                        health: {
                            /** @description False makes every recommendation `unhealthy`. */
                            ok: boolean;
                            sampleRatio: {
                                /** @description Chi-square at a final look, otherwise the sequential test. */
                                p: number;
                                ok: boolean;
                            };
                            /** @description Units left out because they were seen in more than one variant. */
                            crossovers: number;
                            /** @description Units left out because their variant is not in the experiment, or had a weight of 0. */
                            unknownVariants: {
                                key: string;
                                units: number;
                            }[];
                            /** @description Each finding above as a sentence. */
                            warnings: string[];
                        };
                        variants: {
                            key: string;
                            units: number;
                            /** @description The fraction of all units that the weights would give it. */
                            expectedShare: number;
                            /**
                             * @description Null for the control.
                             * @enum {string|null}
                             */
                            recommendation: "unhealthy" | "roll_back" | "ship" | "keep_running" | "no_difference" | "inconclusive" | null;
                            /** @description The recommendation and its grounds. Null for the control. */
                            summary: string | null;
                        }[];
                        metrics: {
                            key: string;
                            name: string;
                            /** @enum {string} */
                            type: "proportion" | "mean";
                            /**
                             * @description Which way is better.
                             * @enum {string}
                             */
                            direction: "increase" | "decrease";
                            comparisons: {
                                variant: string;
                                /**
                                 * @description Only `ok` has intervals, p-values and a verdict.
                                 * @enum {string}
                                 */
                                status: "ok" | "no_data" | "too_few" | "no_variance" | "skewed";
                                /** @description Why a verdict or the lift is missing, in plain words. */
                                explanation: string | null;
                                controlUnits: number;
                                units: number;
                                controlMean: number | null;
                                mean: number | null;
                                /** @description For this comparison alone. */
                                p: number | null;
                                /** @description Variant minus control, for this comparison alone. */
                                difference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                /** @description The difference as a fraction of the control. Null when the control is 0. */
                                lift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /** @description Allows for the other comparisons (Holm). */
                                adjustedP: number | null;
                                /** @description Excludes 0 exactly when the verdict is better or worse. */
                                adjustedDifference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                adjustedLift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                                /**
                                 * @description Follows `adjustedP`.
                                 * @enum {string}
                                 */
                                verdict: "better" | "worse" | "flat" | "no_verdict";
                                /** @description Allocation periods left out because a variant had under 2 units. */
                                periodsDropped: number;
                            }[];
                        }[];
                        experiment: string;
                        run: {
                            /** @description Counts from 1. */
                            number: number;
                            /** Format: date-time */
                            startedAt: string;
                            /**
                             * Format: date-time
                             * @description When it stopped, was restarted, or entered the current pause.
                             */
                            endedAt: string | null;
                            /** @description The pauses that were resumed. */
                            pauses: {
                                /** Format: date-time */
                                from: string;
                                /** Format: date-time */
                                to: string;
                            }[];
                        };
                        /**
                         * Format: date-time
                         * @description Every event acknowledged before this time has been read.
                         */
                        asOf: string;
                        /** @description Exposures from decisions that could not be stored. */
                        lostExposures: number;
                        /** @description Events that added nothing to a sum, because their value is missing or no usable number. */
                        skippedValues: {
                            metric: string;
                            events: number;
                        }[];
                        progress: {
                            units: number;
                            plannedUnits: number | null;
                            plannedDate: string | null;
                            /** @description From 0 to 1, toward the nearer bound. Null without a plan. */
                            fraction: number | null;
                        };
                        finalLook: {
                            /** @enum {string} */
                            state: "unplanned" | "pending" | "taken" | "forfeited";
                            /** Format: date-time */
                            at: string | null;
                        };
                        /** @description All the data so far, where there is more than the final look had. It changes no verdict. */
                        later: {
                            regime: {
                                /** @enum {string} */
                                mode: "fixed" | "hybrid_running" | "hybrid_final" | "sequential";
                                alpha: number;
                                /** @description What replaces alpha in the adjusted intervals. */
                                adjustedLevel: number;
                                description: string;
                            };
                            health: {
                                /** @description False makes every recommendation `unhealthy`. */
                                ok: boolean;
                                sampleRatio: {
                                    /** @description Chi-square at a final look, otherwise the sequential test. */
                                    p: number;
                                    ok: boolean;
                                };
                                /** @description Units left out because they were seen in more than one variant. */
                                crossovers: number;
                                /** @description Units left out because their variant is not in the experiment, or had a weight of 0. */
                                unknownVariants: {
                                    key: string;
                                    units: number;
                                }[];
                                /** @description Each finding above as a sentence. */
                                warnings: string[];
                            };
                            variants: {
                                key: string;
                                units: number;
                            }[];
                            metrics: {
                                key: string;
                                name: string;
                                /** @enum {string} */
                                type: "proportion" | "mean";
                                /**
                                 * @description Which way is better.
                                 * @enum {string}
                                 */
                                direction: "increase" | "decrease";
                                comparisons: {
                                    variant: string;
                                    /**
                                     * @description Only `ok` has intervals, p-values and a verdict.
                                     * @enum {string}
                                     */
                                    status: "ok" | "no_data" | "too_few" | "no_variance" | "skewed";
                                    /** @description Why a verdict or the lift is missing, in plain words. */
                                    explanation: string | null;
                                    controlUnits: number;
                                    units: number;
                                    controlMean: number | null;
                                    mean: number | null;
                                    /** @description For this comparison alone. */
                                    p: number | null;
                                    /** @description Variant minus control, for this comparison alone. */
                                    difference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    /** @description The difference as a fraction of the control. Null when the control is 0. */
                                    lift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /** @description Allows for the other comparisons (Holm). */
                                    adjustedP: number | null;
                                    /** @description Excludes 0 exactly when the verdict is better or worse. */
                                    adjustedDifference: {
                                        estimate: number | null;
                                        lower: number | null;
                                        upper: number | null;
                                    };
                                    adjustedLift: {
                                        estimate: number;
                                        lower: number | null;
                                        upper: number | null;
                                    } | null;
                                    /**
                                     * @description Follows `adjustedP`.
                                     * @enum {string}
                                     */
                                    verdict: "better" | "worse" | "flat" | "no_verdict";
                                    /** @description Allocation periods left out because a variant had under 2 units. */
                                    periodsDropped: number;
                                }[];
                            }[];
                        } | null;
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ResultsController_timeline: {
        parameters: {
            query?: {
                /** @description By default, the latest. */
                run?: number;
                /** @description One of the goals. By default, the first. */
                metric?: string;
            };
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        run: number;
                        /** @description Null if the experiment has no goal. */
                        metric: string | null;
                        /** @enum {string} */
                        step: "hour" | "day";
                        timeZone: string;
                        points: {
                            /** Format: date-time */
                            start: string;
                            /**
                             * Format: date-time
                             * @description The figures cover everything before this time.
                             */
                            end: string;
                            variants: {
                                key: string;
                                units: number;
                            }[];
                            /** @description With always-valid intervals, each for its comparison alone. */
                            comparisons: {
                                variant: string;
                                /**
                                 * @description Only `ok` has intervals, p-values and a verdict.
                                 * @enum {string}
                                 */
                                status: "ok" | "no_data" | "too_few" | "no_variance" | "skewed";
                                controlMean: number | null;
                                mean: number | null;
                                /** @description Variant minus control, for this comparison alone. */
                                difference: {
                                    estimate: number | null;
                                    lower: number | null;
                                    upper: number | null;
                                };
                                /** @description The difference as a fraction of the control. Null when the control is 0. */
                                lift: {
                                    estimate: number;
                                    lower: number | null;
                                    upper: number | null;
                                } | null;
                            }[];
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ResultsController_arrived: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                environment: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        exposures: {
                            key: string;
                            count: number;
                            /** Format: date-time */
                            lastSeenAt: string | null;
                            /** @description Those that lack the id of the experiment's unit, and so cannot count. */
                            withoutUnit: number;
                            /** @description Whether the experiment has this variant. */
                            known: boolean;
                            /** @description Those from a client key, which do not count while it is private. */
                            untrusted: number;
                        }[];
                        goals: {
                            key: string;
                            count: number;
                            /** Format: date-time */
                            lastSeenAt: string | null;
                            /** @description Those that lack the id of the experiment's unit, and so cannot count. */
                            withoutUnit: number;
                            event: string;
                            /** @description For a sum, those whose value is missing or no usable number. */
                            withoutValue: number;
                        }[];
                    };
                };
            };
            /** @description What went wrong. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
